import PWM from "pins/pwm";

const FULL_DUTY = 1023;

export class Backlight {
  private readonly pwm: PWM;

  constructor(
    pin: number,
    private readonly isLitLow: boolean,
  ) {
    this.pwm = new PWM({ pin });
  }

  setBrightness(percent: number): void {
    // Squared, so that even steps look even. 1677 / 2^14 is FULL_DUTY / 100^2.
    const duty = (percent * percent * 1677) >> 14;
    this.pwm.write(this.isLitLow ? FULL_DUTY - duty : duty);
  }
}
