"""The languages in which people write their own programs for the machines."""
