"""Reading answer cards with a webcam. Only a child process imports OpenCV."""
