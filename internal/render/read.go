package render

import "image"

// ReadImage fills an image from the part of the last picture that its bounds name. Alpha is as the shaders left it.
func (r *Renderer) ReadImage(into *image.NRGBA) {
	defer r.resources.device.HandOver()
	r.picture.ReadImage(into)
}
