"""The use case of the evaluate function: one look at one VPC."""
