### The Hunt.

