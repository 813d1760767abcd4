"""ICPC problem packages: reading one as a problem, and writing one."""
