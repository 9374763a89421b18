"""What `nutgraf rouge` adds to the measures: the flags, files and printout of ROUGE-1.5.5.pl."""
