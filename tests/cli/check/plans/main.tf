# A network, a cluster and its node groups, in nested modules. Each scenario of make.py sets some variables.
provider "aws" {
  region                  = "us-west-2"
  skip_metadata_api_check = true

  default_tags {
    tags = var.default_tags
  }

  ignore_tags {
    key_prefixes = var.ignored_prefixes
  }
}

variable "default_tags" {
  type    = map(string)
  default = {}
}

variable "ignored_prefixes" {
  type    = list(string)
  default = []
}

variable "role_value" {
  type    = string
  default = "1"
}

variable "secret_tags" {
  type      = map(string)
  default   = {}
  sensitive = true
}

variable "internet_route" {
  type    = bool
  default = true
}

variable "private_zones" {
  type    = set(string)
  default = ["us-west-2a", "us-west-2b", "us-west-2c"]
}

variable "node_groups" {
  type    = any
  default = { general = {} }
}

variable "solver" {
  type    = bool
  default = false
}

module "network" {
  source = "./modules/network"

  private_zones  = var.private_zones
  role_value     = var.role_value
  internet_route = var.internet_route
  tags           = var.secret_tags
}

module "cluster" {
  source = "./modules/cluster"

  name        = "prod"
  vpc_id      = module.network.vpc_id
  subnet_ids  = module.network.private_subnet_ids
  node_groups = var.node_groups
}

# Self-managed EFA nodes, written without local values.
resource "aws_security_group" "solver" {
  count = var.solver ? 1 : 0

  vpc_id = module.network.vpc_id
  tags   = { "kubernetes.io/cluster/prod" = "owned" }

  ingress {
    protocol  = "-1"
    from_port = 0
    to_port   = 0
    self      = true
  }
}

resource "aws_vpc_security_group_egress_rule" "solver" {
  count = var.solver ? 1 : 0

  security_group_id            = aws_security_group.solver[0].id
  referenced_security_group_id = aws_security_group.solver[0].id
  ip_protocol                  = "-1"
}

resource "aws_placement_group" "solver" {
  count = var.solver ? 1 : 0

  name     = "solver"
  strategy = "cluster"
}

resource "aws_launch_template" "solver" {
  count = var.solver ? 1 : 0

  name = "solver"

  network_interfaces {
    interface_type  = "efa"
    security_groups = [aws_security_group.solver[count.index].id, module.cluster.cluster_group_id]
  }
}

resource "aws_autoscaling_group" "solver" {
  count = var.solver ? 1 : 0

  name                = "solver"
  min_size            = 0
  max_size            = 2
  vpc_zone_identifier = module.network.private_subnet_ids
  placement_group     = aws_placement_group.solver[0].id

  mixed_instances_policy {
    launch_template {
      launch_template_specification {
        launch_template_id = aws_launch_template.solver[0].id
        version            = aws_launch_template.solver[0].latest_version
      }

      override {
        instance_type = "c5n.18xlarge"
      }
    }
  }
}

resource "aws_autoscaling_group_tag" "solver" {
  count = var.solver ? 1 : 0

  autoscaling_group_name = aws_autoscaling_group.solver[0].id

  tag {
    key                 = "kubernetes.io/cluster/prod"
    value               = "owned"
    propagate_at_launch = true
  }
}
