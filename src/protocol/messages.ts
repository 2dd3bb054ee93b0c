export interface ServerInfo {
  networkOrigin: string | null;
}
