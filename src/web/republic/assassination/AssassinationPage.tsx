export function AssassinationPage() {
  return null;
}
