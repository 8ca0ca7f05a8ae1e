"""The CPC at Ready: type in, list, mend and run BASIC listings."""
