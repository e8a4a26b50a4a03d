export function PlatformNotices() {
  return null;
}
