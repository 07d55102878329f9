// Package finder receives the files that macOS asks an application to open: those double-clicked, or dropped on its icon.
// Other systems pass them as arguments. All of it belongs to the main thread.
package finder

// inbox keeps what arrives at launch, which is while GLFW makes the first window, until there is a receiver.
type inbox struct {
	waiting  []string
	receiver func(paths []string)
}

var requests inbox

// OnOpen names the receiver, which at once gets any files that are waiting.
func OnOpen(receiver func(paths []string)) { requests.deliverTo(receiver) }

func (i *inbox) deliverTo(receiver func(paths []string)) {
	i.receiver = receiver
	i.post(nil)
}

func (i *inbox) post(paths []string) {
	i.waiting = append(i.waiting, paths...)
	if i.receiver == nil || len(i.waiting) == 0 {
		return
	}
	all := i.waiting
	i.waiting = nil
	i.receiver(all)
}
