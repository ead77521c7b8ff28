"""From sound to decision to sound."""
