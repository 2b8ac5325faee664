/* The lx106 core, as libgcc's assembly asks about it. Whatever is not named here is absent. */
#define XCHAL_HAVE_ABS 1
#define XCHAL_HAVE_ADDX 1
#define XCHAL_HAVE_DENSITY 1
#define XCHAL_HAVE_L32R 1
#define XCHAL_HAVE_MUL16 1
#define XCHAL_HAVE_MUL32 1
#define XCHAL_HAVE_NSA 1
