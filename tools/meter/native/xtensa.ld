/* All in the 128 MB of RAM that QEMU's de212 has at 0x60000000. Literals must precede the code that loads them. */
ENTRY(reset)
SECTIONS {
  . = 0x60000000;
  .text : { *(.literal .text .literal.* .text.*) }
  /* QEMU is very slow to write to a page that holds code. */
  .data ALIGN(4096) : { *(.rodata* .data*) }
  .bss : { *(.bss* COMMON) }
  __heap_start = ALIGN(8);
  __heap_end = 0x67f00000;
  __stack = 0x68000000;
}
