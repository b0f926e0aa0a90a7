/** One figure over many levels. All are 0 until there is one. */
export class Spread {
  least: number = 0;
  most: number = 0;
  sum: number = 0;
  count: number = 0;

  add(figure: number | undefined): void {
    if (figure === undefined) return;
    this.least = this.count === 0 ? figure : Math.min(this.least, figure);
    this.most = this.count === 0 ? figure : Math.max(this.most, figure);
    this.sum += figure;
    this.count++;
  }
}
