"""One description of the circuit, and the schematic, netlist and wiring guide made from it."""
