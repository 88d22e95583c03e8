"""The GM's preparation: scenes and handouts."""
