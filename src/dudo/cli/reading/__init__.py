"""Reading moves, bids and dice as people type them, in any of the product's languages."""
