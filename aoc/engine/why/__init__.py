"""Work out why a solver crashes, is wrong or is slow. Start reading at diagnosis.py."""
