package again

import "time"

const Usual = 3

func Do(times int, work func() error) (err error) {
	for i := 0; i < times; i++ {
		if err = work(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
