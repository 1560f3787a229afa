"""A repository of challenges: where its solutions, cases and scripts are, now and in git."""
