// Command gen writes the vector kernels into the package above, where their layouts and
// reasoning are drawn. Run it with go generate. Given a family's name, it writes only that.
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"

	asm "github.com/mmcloughlin/avo/build"
)

// families emit their routines for one instruction set. Each adds itself here, and
// gets the file NAME_amd64.s and, if it emits anything for NEON, NAME_arm64.s.
var families = map[string]func(isa){}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() > 0 {
		check(write(flag.Arg(0)))
		return
	}
	for name := range families { // avo writes one file in a process
		family := exec.Command(os.Args[0], name)
		family.Stderr = os.Stderr
		check(family.Run())
	}
}

func write(name string) error {
	family, known := families[name]
	if !known {
		log.Fatalf("there is no family %q", name)
	}
	for _, set := range []isa{avx512, avx2, neon} {
		target = set
		family(set)
	}
	if err := flag.Set("out", "../"+name+"_amd64.s"); err != nil {
		return err
	}
	asm.ConstraintExpr("!purego")
	asm.Generate()
	if arm.file.Len() == 0 {
		return nil
	}
	return os.WriteFile("../"+name+"_arm64.s", arm.text(name), 0o666)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
