const clock = new Date();

export function hourNow(): number {
  clock.setTime(Date.now());
  return clock.getHours() + clock.getMinutes() / 60 + (clock.getSeconds() + clock.getMilliseconds() / 1000) / 3600;
}
