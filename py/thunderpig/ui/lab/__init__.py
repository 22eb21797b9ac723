"""The Lab's experiments. Each is a question, a guess, and work that ends in charts."""
