"""The GM's preparation: the binder, with its scenes, handouts and other pages."""
