export const ivoUrl = async () => (await import('../../public/models/ivo.glb?inline')).default;
