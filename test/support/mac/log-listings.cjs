// A preload that writes each folder that the program lists to ~/listed.
const fs = require('node:fs');

const { readdirSync } = fs;

fs.readdirSync = (folder, options) => {
  fs.appendFileSync(`${process.env.HOME}/listed`, `${folder}\n`);
  return readdirSync(folder, options);
};
