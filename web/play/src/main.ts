document.body.textContent = 'Throng';
