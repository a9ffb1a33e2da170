"""Utilization management tasks: a request that the payer carries from some stage to its letters."""
