export function TakeItWithYou() {
  return null;
}
