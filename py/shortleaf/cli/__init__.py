"""The command line. Results go to stdout; notes, progress and faults go to stderr."""
