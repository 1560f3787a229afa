"""The search for the names and the equivalent forms under which a program compresses best."""
