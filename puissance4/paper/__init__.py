"""The methods of the paper, one small module each. They work on grids, as the paper does."""
