/* Holds no code. It fails the build if a setting has not taken effect, which ESP-IDF and the SDK pass over in silence. */
#include "esp_idf_version.h"
#include "sdkconfig.h"

#if ESP_IDF_VERSION < ESP_IDF_VERSION_VAL(6, 0, 2)
#error "Rubble needs ESP-IDF v6.0.2 or later. Before it, a glitch on the I2C bus can restart the board."
#endif

#if !defined(IN_RAM) || defined(__OPTIMIZE_SIZE__)
#error "This SDK does not pass compiler-flags.txt to the compiler."
#endif

#if !CONFIG_ESP_INT_WDT || !CONFIG_ESP_TASK_WDT_EN || !CONFIG_ESP_TASK_WDT_INIT || !CONFIG_ESP_TASK_WDT_PANIC || \
    CONFIG_ESP_TASK_WDT_TIMEOUT_S != 5 || CONFIG_ESP_TASK_WDT_CHECK_IDLE_TASK_CPU0 ||                            \
    CONFIG_ESP_TASK_WDT_CHECK_IDLE_TASK_CPU1 || CONFIG_ESP_SYSTEM_PANIC_GDBSTUB || !CONFIG_ESP_SYSTEM_PANIC_PRINT_REBOOT
#error "ESP-IDF has dropped a watchdog option of sdkconfig.defaults."
#endif

#if !CONFIG_FREERTOS_IN_IRAM || !CONFIG_SPI_MASTER_IN_IRAM || !CONFIG_GPIO_CTRL_FUNC_IN_IRAM || \
    (CONFIG_SOC_DAC_SUPPORTED && !CONFIG_DAC_ISR_IRAM_SAFE)
#error "ESP-IDF has dropped an IRAM option of sdkconfig.defaults."
#endif

#if CONFIG_COMPILER_OPTIMIZATION_SIZE || !CONFIG_COMPILER_OPTIMIZATION_PERF || \
    CONFIG_COMPILER_OPTIMIZATION_ASSERTIONS_SILENT || !CONFIG_COMPILER_OPTIMIZATION_ASSERTIONS_DISABLE
#error "ESP-IDF has dropped an optimisation option of sdkconfig.defaults."
#endif
