variable "name" {}
variable "vpc_id" {}
variable "subnet_ids" {}
variable "node_groups" {}

resource "aws_eks_cluster" "this" {
  name     = var.name
  version  = "1.33"
  role_arn = "arn:aws:iam::111122223333:role/cluster"
  tags     = { Team = "platform" }

  vpc_config {
    subnet_ids = var.subnet_ids
  }
}

resource "aws_ec2_tag" "cluster_group" {
  for_each = { Team = "platform" }

  resource_id = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id
  key         = each.key
  value       = each.value
}

resource "aws_security_group" "node" {
  name_prefix = "${var.name}-node-"
  vpc_id      = var.vpc_id
  tags        = { "kubernetes.io/cluster/${var.name}" = "owned" }
}

module "node_group" {
  source   = "../node-group"
  for_each = var.node_groups

  name             = each.key
  cluster_name     = aws_eks_cluster.this.id
  subnet_ids       = var.subnet_ids
  node_group_id    = aws_security_group.node.id
  cluster_group_id = try(each.value.attach_cluster_group, false) ? aws_eks_cluster.this.vpc_config[0].cluster_security_group_id : null
  placement        = try(each.value.placement, null)
}

output "cluster_group_id" {
  value = aws_eks_cluster.this.vpc_config[0].cluster_security_group_id
}
