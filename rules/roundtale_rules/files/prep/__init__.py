"""The GM's preparation as files: importing what other tools write, and the adventure format."""
