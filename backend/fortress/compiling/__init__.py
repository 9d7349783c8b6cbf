"""What all compiled code shares: numba's options, records, blocks and the random stream."""
