"""Text, differences and values, made safe and short enough for a terminal."""
