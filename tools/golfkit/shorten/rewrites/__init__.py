"""Named changes to a program, in folders by topic. `catalogue.py` lists them all."""
