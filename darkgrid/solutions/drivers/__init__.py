"""What runs beside a solution, in its own language. darkgrid.solutions.driver has the protocol."""
