import { findProgram } from './programs.js';

export const HOW_TO_INSTALL = 'Install them (on Debian: sudo apt-get install nginx openssl).';

/** nginx's path, if OpenSSL is there too, to make it a certificate. Debian keeps it off a user's PATH. */
export function findNginx() {
  return findProgram(['openssl']) && findProgram(['nginx'], ['/usr/sbin/nginx']);
}
