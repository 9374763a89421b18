"""The Pyramid method (Nenkova and Passonneau 2004): scores from annotations, and an automatic estimate."""
