"""The generators and shrinking passes of the games. They import only `darkgrid.impls`."""
