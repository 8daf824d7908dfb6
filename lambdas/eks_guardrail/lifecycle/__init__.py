"""Pure: a VPC's state, one look at it and the time give notices, accepted tags, fixes to make and the next look."""
