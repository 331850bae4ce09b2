"""The public functions, which use the solved tables installed on this machine."""
