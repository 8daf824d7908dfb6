variable "private_zones" {}
variable "role_value" {}
variable "internet_route" {}
variable "tags" {}

locals {
  vpc_id = aws_vpc.this.id
  zones  = ["us-west-2a", "us-west-2b", "us-west-2c"]
}

resource "aws_vpc" "this" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_default_security_group" "this" {
  vpc_id = aws_vpc.this.id
}

resource "aws_subnet" "public" {
  count = 2

  vpc_id            = local.vpc_id
  availability_zone = local.zones[count.index]
  cidr_block        = "10.0.${count.index}.0/24"
  tags              = merge(var.role_value == "" ? {} : { "kubernetes.io/role/elb" = var.role_value }, var.tags)
}

resource "aws_subnet" "private" {
  for_each = var.private_zones

  vpc_id            = local.vpc_id
  availability_zone = each.key
  cidr_block        = "10.0.1${index(local.zones, each.key)}.0/24"
  tags              = var.role_value == "" ? {} : { "kubernetes.io/role/internal-elb" = var.role_value }
}

resource "aws_internet_gateway" "this" {
  vpc_id = local.vpc_id
}

resource "aws_route_table" "public" {
  vpc_id = local.vpc_id
}

resource "aws_route" "internet" {
  count = var.internet_route ? 1 : 0

  route_table_id         = aws_route_table.public.id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.this.id
}

resource "aws_route_table_association" "public" {
  count = 2

  subnet_id      = element(aws_subnet.public[*].id, count.index)
  route_table_id = aws_route_table.public.id
}

output "vpc_id" {
  value = local.vpc_id
}

output "private_subnet_ids" {
  value = values(aws_subnet.private)[*].id
}
