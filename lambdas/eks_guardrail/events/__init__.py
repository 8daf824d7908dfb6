"""Which events matter, and what each points at. An event is only a hint to look: no verdict comes from one."""
