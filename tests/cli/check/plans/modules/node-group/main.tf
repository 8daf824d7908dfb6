variable "name" {}
variable "cluster_name" {}
variable "subnet_ids" {}
variable "node_group_id" {}
variable "cluster_group_id" {}
variable "placement" {}

locals {
  groups   = compact([var.node_group_id, var.cluster_group_id])
  template = aws_launch_template.this
}

resource "aws_placement_group" "this" {
  count = var.placement == null ? 0 : 1

  name     = var.name
  strategy = var.placement
}

resource "aws_launch_template" "this" {
  name_prefix            = "${var.name}-"
  update_default_version = true
  vpc_security_group_ids = local.groups

  dynamic "placement" {
    for_each = aws_placement_group.this

    content {
      group_name = placement.value.id
    }
  }
}

resource "aws_eks_node_group" "this" {
  cluster_name    = var.cluster_name
  node_group_name = var.name
  node_role_arn   = "arn:aws:iam::111122223333:role/node"
  subnet_ids      = var.subnet_ids

  launch_template {
    id      = local.template.id
    version = local.template.default_version
  }

  scaling_config {
    min_size     = 0
    desired_size = 1
    max_size     = 2
  }
}
