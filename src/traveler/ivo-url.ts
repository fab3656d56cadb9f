/** Where Ivo is: beside the site's page. The library's build swaps this module for one that carries him. */
export const ivoUrl = async (): Promise<string> => 'models/ivo.glb';
