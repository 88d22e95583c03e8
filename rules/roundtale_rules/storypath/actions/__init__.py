"""An action, from the call to the outcome."""
