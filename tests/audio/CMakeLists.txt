acdream_test(audio acdream::audio)
