"""One room for each address. A room answers actions; its views draw it."""
